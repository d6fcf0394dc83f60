package io.github.benchsuite.internal.explore;

import io.github.benchsuite.internal.gate.Shape;

/** An input on which the function overflowed an ordinary thread's stack, and what recursed. */
record Overflow(Shape shape, int n, String method) {}
