/**
 * The search of an exploring gate. It derives shapes of input from examples, screens them at tiny
 * sizes, and checks the most suspect at real ones. It sees only counts, from any {@code
 * ShapeMeter}.
 */
@NullMarked
package io.github.benchsuite.internal.explore;

import org.jspecify.annotations.NullMarked;
