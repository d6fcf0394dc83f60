/** Reads stack traces: whose code a frame is, and how a message names it. */
@NullMarked
package io.github.benchsuite.internal.stack;

import org.jspecify.annotations.NullMarked;
