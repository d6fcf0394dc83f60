package io.github.benchsuite.internal.compare;

import io.github.benchsuite.internal.declare.JmhDeclaration;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.plan.PlannedPoint;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Old code that a point can be paired with.
 *
 * @param borrowed whether it runs today's suite, which may not link against it
 * @param notes what to say if this one is used
 */
record OldCounterpart(Side side, boolean borrowed, List<String> notes) {
  /** A note, if it runs on another version of JMH than today's point does. */
  Optional<String> otherJmh(PlannedPoint today) {
    Function<PlannedPoint, Optional<String>> version =
        point -> point.declaration().jmh().map(JmhDeclaration::version);
    return version
        .apply(side.point())
        .filter(old -> !version.apply(today).equals(Optional.of(old)))
        .map(old -> "The old side has JMH " + old + ", whose own cost for each call may differ.");
  }
}
