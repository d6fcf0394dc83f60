/**
 * Finds a module's suites and learns what they declare. User classes are loaded only in a fork, so
 * a suite that throws, exits or hangs while it registers harms nothing but itself.
 */
@NullMarked
package io.github.benchsuite.internal.discover;

import org.jspecify.annotations.NullMarked;
