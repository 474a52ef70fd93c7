//! How much work and memory large inputs take. Allocations are counted, since no test measures time.

mod searching;
