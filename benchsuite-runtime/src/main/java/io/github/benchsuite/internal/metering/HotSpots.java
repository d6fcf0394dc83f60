package io.github.benchsuite.internal.metering;

import io.github.benchsuite.PerfContract;
import io.github.benchsuite.internal.agent.Sample;
import io.github.benchsuite.internal.gate.HotSpot;
import io.github.benchsuite.internal.stack.CallPath;
import io.github.benchsuite.internal.stack.Frames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds the code at fault for work that grew faster than its input. In each stack, that is the
 * innermost method outside the JDK whose single call costs more on the larger input. What it calls
 * costs as much as ever, and is only called too often.
 */
final class HotSpots {
  private static final double STEP = PerfContract.SCALE_STEP.value();

  /** A second method is at fault too if it has this share of the excess. */
  private static final double LEAST_SHARE = 0.1;

  /**
   * A call of the JDK's is named from this share of its caller's excess. With less, the caller has
   * the loop.
   */
  private static final double SHARE_OF_A_CALL = 0.92;

  /** One sample, and the frame in it that is at fault. It has units on only one side. */
  private record Blame(CallPath path, double base, double scaled) {}

  private record Group(List<Blame> blames) {
    /** The work beyond linear growth. */
    double excess() {
      return blames.stream().mapToDouble(each -> each.scaled - STEP * each.base).sum();
    }

    boolean grewBy(double ratio) {
      return blames.stream().mapToDouble(each -> each.scaled - ratio * each.base).sum() > 0;
    }

    /** Splits it, and puts the part with the most excess first. */
    List<Group> by(Function<CallPath, String> key) {
      return blames.stream()
          .collect(
              Collectors.groupingBy(
                  each -> key.apply(each.path), TreeMap::new, Collectors.toList()))
          .values()
          .stream()
          .map(Group::new)
          .sorted(Comparator.comparingDouble(Group::excess).reversed())
          .toList();
    }

    CallPath anyPath() {
      return blames.get(0).path;
    }
  }

  private final WorkProfile base;
  private final WorkProfile scaled;

  /** A factor midway between no growth and the growth of the whole beyond its input's. */
  private final double clearGrowth;

  private HotSpots(WorkProfile base, WorkProfile scaled) {
    this.base = base;
    this.scaled = scaled;
    this.clearGrowth = Math.min(2, Math.sqrt(scaled.units() / base.units() / STEP));
  }

  /** Returns the methods at fault, the worst first. There are none if the work grew linearly. */
  static List<HotSpot> between(WorkProfile base, WorkProfile scaled, double ceiling) {
    return scaled.units() > STEP * base.units()
        ? new HotSpots(base, scaled).find(ceiling)
        : List.of();
  }

  /** Returns the innermost method that a call which did not end was in nearly all the time. */
  static List<HotSpot> ofEndless(WorkProfile stopped) {
    return stopped.samples().stream()
        .flatMap(
            sample ->
                CallPath.to(
                    frame -> stopped.workUnder(frame) > (1 - LEAST_SHARE) * stopped.units(),
                    sample.stack())
                    .stream())
        .limit(1)
        .map(path -> describe(path, Optional.empty(), Optional.empty()))
        .toList();
  }

  /** Describes where a thread is, given its stack. */
  static HotSpot at(StackTraceElement[] stack) {
    return CallPath.to(any -> true, List.of(stack))
        .map(path -> describe(path, path.jdkCall(), Optional.empty()))
        .orElse(new HotSpot("", Optional.empty(), "an unknown place", List.of()));
  }

  private List<HotSpot> find(double ceiling) {
    List<Blame> blames = new ArrayList<>();
    for (Sample sample : base.samples()) {
      faultIn(sample).ifPresent(path -> blames.add(new Blame(path, (double) sample.units(), 0)));
    }
    for (Sample sample : scaled.samples()) {
      faultIn(sample).ifPresent(path -> blames.add(new Blame(path, 0, (double) sample.units())));
    }
    Group all = new Group(blames);
    List<Group> methods = all.by(path -> Frames.qualifiedMethod(path.frame()));
    return methods.stream()
        .filter(
            method ->
                method.equals(methods.get(0))
                    || (method.excess() > LEAST_SHARE * all.excess()
                        && method.grewBy(Math.min(ceiling, STEP * clearGrowth))))
        .map(this::describe)
        .toList();
  }

  private Optional<CallPath> faultIn(Sample sample) {
    return CallPath.to(
        frame -> scaled.workPerCall(frame) > clearGrowth * base.workPerCall(frame), sample.stack());
  }

  private HotSpot describe(Group method) {
    Group call = method.by(path -> path.jdkCall().orElse("")).get(0);
    Group line = call.by(path -> Frames.name(path.frame())).get(0);
    CallPath path = line.by(each -> String.join(" ", each.names())).get(0).anyPath();
    return describe(
        path,
        path.jdkCall().filter(any -> call.excess() > SHARE_OF_A_CALL * method.excess()),
        repeaterOf(path));
  }

  private static HotSpot describe(
      CallPath path, Optional<String> jdkCall, Optional<StackTraceElement> repeater) {
    List<StackTraceElement> named = new ArrayList<>(List.of(path.frame()));
    StringBuilder text = new StringBuilder(Frames.name(path.frame()));
    jdkCall.ifPresent(call -> text.append(", calling ").append(call));

    Optional<StackTraceElement> usersLine = path.usersLine();
    if (repeater.isPresent() || !usersLine.equals(Optional.of(path.frame()))) {
      path.callers().stream()
          .filter(caller -> !Frames.method(caller).equals(Frames.method(path.frame())))
          .limit(1)
          .filter(caller -> !repeater.equals(Optional.of(caller)))
          .forEach(
              caller -> {
                named.add(caller);
                text.append(", under ").append(Frames.name(caller));
              });
    }
    repeater.ifPresent(
        frame -> {
          named.add(frame);
          text.append(", called from the ")
              .append(recurses(frame, path) ? "recursion in " : "loop in ")
              .append(Frames.name(frame));
        });
    usersLine
        .filter(line -> !named.contains(line))
        .ifPresent(line -> text.append(", reached from ").append(Frames.name(line)));
    return new HotSpot(
        Frames.qualifiedMethod(path.frame()),
        repeater.map(Frames::qualifiedMethod),
        text.toString(),
        path.names());
  }

  /** Returns the caller that calls the method at fault more often on the larger input. */
  private Optional<StackTraceElement> repeaterOf(CallPath path) {
    double growth = growthOfCalls(path.frame());
    return path.callers().stream()
        .filter(caller -> growth > clearGrowth)
        .filter(caller -> growthOfCalls(caller) * clearGrowth < growth || recurses(caller, path))
        .findFirst();
  }

  private double growthOfCalls(StackTraceElement method) {
    return scaled.calls(method) / base.calls(method);
  }

  private static boolean recurses(StackTraceElement frame, CallPath path) {
    return Collections.frequency(path.stack(), frame) > 1;
  }
}
