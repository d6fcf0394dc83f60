package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.pair.Side;
import java.util.List;

/**
 * Old code that a point can be paired with.
 *
 * @param borrowed whether it runs today's suite, which may not link against it
 * @param notes what to say if this one is used
 */
record OldCounterpart(Side side, boolean borrowed, List<String> notes) {}
