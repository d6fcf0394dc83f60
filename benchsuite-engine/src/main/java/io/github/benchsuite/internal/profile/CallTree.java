package io.github.benchsuite.internal.profile;

import io.github.benchsuite.internal.results.Diagnosis;
import java.util.ArrayList;
import java.util.List;

/** Merges stacks from their outermost frames, and drops what would be too small to see. */
final class CallTree {
  private static final double LEAST_SHARE = 0.005;
  private static final int DEEPEST = 48;

  private final List<Diagnosis.Frame> frames = new ArrayList<>();
  private final boolean hasOldSide;
  private final double leastNanos;

  private CallTree(boolean hasOldSide, double leastNanos) {
    this.hasOldSide = hasOldSide;
    this.leastNanos = leastNanos;
  }

  /** Each frame, ahead of those that it calls. The first stands for the whole call. */
  static List<Diagnosis.Frame> of(ProfileDiff time, boolean hasOldSide) {
    CallTree tree = new CallTree(hasOldSide, LEAST_SHARE * time.after().total());
    tree.add("all", time, 0);
    return tree.frames;
  }

  private void add(String method, ProfileDiff under, int depth) {
    frames.add(
        new Diagnosis.Frame(
            depth, method, hasOldSide ? under.before().total() : null, under.after().total()));
    under
        .by(stack -> stack.size() > depth ? Stacks.nameOf(stack.get(stack.size() - 1 - depth)) : "")
        .forEach(
            (callee, part) -> {
              if (!callee.isEmpty() && depth < DEEPEST && part.after().total() > leastNanos) {
                add(callee, part, depth + 1);
              }
            });
  }
}
