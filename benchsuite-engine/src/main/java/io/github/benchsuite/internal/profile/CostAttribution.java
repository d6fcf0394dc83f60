package io.github.benchsuite.internal.profile;

import io.github.benchsuite.internal.discover.ClassNames;
import io.github.benchsuite.internal.results.Diagnosis;
import io.github.benchsuite.internal.stack.Frames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lays each stack at the door of its innermost method in the user's own packages. What that method
 * calls in a library or the JDK is its doing, and is named beside it.
 */
record CostAttribution(Set<String> ownPackages, boolean hasOldSide) {
  private static final int NAMED = 5;

  /** A method with less than this share of the largest growth is beside the point. */
  private static final double LEAST_SHARE = 0.05;

  private static final String UNSEEN =
      "in the collector or a routine of the JVM's, such as an array copy, where JFR takes no samples";

  /** The methods that grew most, if the whole grew by at least so much. */
  List<Diagnosis.Culprit> culprits(ProfileDiff whole, double leastGrowth) {
    List<ProfileDiff> grown =
        whole
            .by(stack -> blamed(stack).getClassName() + "." + blamed(stack).getMethodName())
            .values()
            .stream()
            .filter(method -> whole.growth() >= leastGrowth && method.isClear())
            .sorted(Comparator.comparingDouble(ProfileDiff::growth).reversed())
            .limit(NAMED)
            .toList();
    return grown.stream()
        .filter(method -> method.growth() >= LEAST_SHARE * grown.get(0).growth())
        .map(this::culprit)
        .toList();
  }

  /** Lines move from one version to the next and callees do not, so the callee is chosen first. */
  private Diagnosis.Culprit culprit(ProfileDiff method) {
    StackTraceElement frame = blamed(method.after().costs().keySet().iterator().next());
    Map.Entry<String, ProfileDiff> callee =
        method.worstBy(stack -> nameAt(stack, depthOf(stack) - 1));
    int line = callee.getValue().worstBy(stack -> blamed(stack).getLineNumber()).getKey();
    return new Diagnosis.Culprit(
        Stacks.nameOf(frame),
        line > 0 ? line : null,
        frame.equals(Stacks.UNSEEN)
            ? UNSEEN
            : detail(callee.getKey(), callee.getValue()).orElse(null),
        hasOldSide ? method.before().total() : null,
        method.after().total());
  }

  private Optional<String> detail(String callee, ProfileDiff calls) {
    List<String> parts = new ArrayList<>();
    if (!callee.isEmpty()) {
      parts.add("calling " + callee);
    }
    String library = calls.worstBy(this::innermostLibraryMethod).getKey();
    if (!library.isEmpty() && !library.equals(callee)) {
      parts.add("mostly in " + library);
    }
    // A method that has not changed may only be called more.
    String caller = calls.worstBy(this::ownCaller).getKey();
    if (!caller.isEmpty()) {
      parts.add("from " + caller);
    }
    return Optional.of(String.join(", ", parts)).filter(text -> !text.isEmpty());
  }

  private String innermostLibraryMethod(List<StackTraceElement> stack) {
    return stack.stream()
        .limit(depthOf(stack))
        .filter(frame -> !Frames.isJdk(frame))
        .findFirst()
        .map(Stacks::nameOf)
        .orElse("");
  }

  private String ownCaller(List<StackTraceElement> stack) {
    String own = Stacks.nameOf(blamed(stack));
    return stack.stream()
        .skip(depthOf(stack))
        .filter(this::isOwn)
        .map(Stacks::nameOf)
        .filter(name -> !name.equals(own))
        .findFirst()
        .orElse("");
  }

  private StackTraceElement blamed(List<StackTraceElement> stack) {
    return stack.get(depthOf(stack));
  }

  /** A method reference or a library's thread has no frame of the user's, so the next best does. */
  private int depthOf(List<StackTraceElement> stack) {
    return Stream.<Predicate<StackTraceElement>>of(this::isOwn, frame -> !Frames.isJdk(frame))
        .flatMap(wanted -> stack.stream().filter(wanted).limit(1))
        .findFirst()
        .map(stack::indexOf)
        .orElse(0);
  }

  private boolean isOwn(StackTraceElement frame) {
    return !Frames.isJdk(frame) && ownPackages.contains(ClassNames.packageOf(frame.getClassName()));
  }

  private static String nameAt(List<StackTraceElement> stack, int depth) {
    return depth < 0 ? "" : Stacks.nameOf(stack.get(depth));
  }
}
