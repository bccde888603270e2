//! Maps: the fast simulation and the lap solver against stepping.

#![cfg_attr(fuzzing, no_main)]

headon_fuzz::target!(headon_fuzz::carts);
