/**
 * Runs a scaling gate's code in this JVM, and reads it by the clock or by the agent's count.
 * Nothing that leaves this package holds a generator's input, an output, or the message of
 * something that was thrown.
 */
@NullMarked
package io.github.benchsuite.internal.metering;

import org.jspecify.annotations.NullMarked;
