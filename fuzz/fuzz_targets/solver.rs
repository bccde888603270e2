//! Small swarms: the analytic solver against stepping, and against arbitrary precision.

#![cfg_attr(fuzzing, no_main)]

headon_fuzz::target!(headon_fuzz::solver);
