/**
 * The conversation between the controller and a fork: commands, their replies, and the frames that
 * carry them. It runs over a socket because standard output belongs to the code under test.
 */
@NullMarked
package io.github.benchsuite.internal.wire;

import org.jspecify.annotations.NullMarked;
