//! Degenerate swarms: the sieve against all pairs.

#![cfg_attr(fuzzing, no_main)]

headon_fuzz::target!(headon_fuzz::swarm);
