//! The book as readers meet it: whole pages on shared storage, and every sentence of its help.

mod book;
mod browser;
mod games;
mod keeping;
mod school;
mod sentences;
