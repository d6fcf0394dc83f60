package io.github.benchsuite.internal.profile;

import io.github.benchsuite.internal.discover.ClassNames;
import io.github.benchsuite.internal.results.Diagnosis;
import io.github.benchsuite.internal.stack.Frames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Blames each stack on its innermost method that changed, or else on the innermost in the packages
 * that are of interest. All that this method calls is its doing, and is named beside it.
 *
 * @param packages the user's own, and those of a dependency that differs between the sides
 * @param changed the methods whose bytecode differs, each with its package
 */
record CostAttribution(Set<String> packages, Set<String> changed, boolean hasOldSide) {
  private static final int NAMED = 5;

  /** A method with less than this share of the largest growth is beside the point. */
  private static final double LEAST_SHARE = 0.05;

  /** Edited methods lead. New ones follow, since one that was only renamed seems to have grown. */
  private static final Comparator<Diagnosis.Culprit> LIKELIEST_FIRST =
      Comparator.comparing((Diagnosis.Culprit each) -> each.changed() == null)
          .thenComparing(each -> each.changed() != null && each.growth() == each.current())
          .thenComparingDouble(each -> -each.growth());

  private static final String UNSEEN =
      "in the collector or a routine of the JVM's, such as an array copy, where JFR takes no samples";

  static CostAttribution of(Set<String> ownPackages) {
    return new CostAttribution(ownPackages, Set.of(), false);
  }

  static CostAttribution ofChange(Set<String> ownPackages, Set<String> changed) {
    Set<String> packages = new HashSet<>(ownPackages);
    changed.forEach(
        method -> packages.add(ClassNames.packageOf(method.substring(0, method.lastIndexOf('.')))));
    return new CostAttribution(packages, changed, true);
  }

  /**
   * The methods that grew most, if the whole grew by at least so much. None gets more than the
   * whole's growth: the rest has only moved to it, as it does when the JIT inlines differently.
   */
  List<Diagnosis.Culprit> culprits(ProfileDiff whole, double leastGrowth) {
    double most = hasOldSide && whole.growth() > 0 ? whole.growth() : Double.POSITIVE_INFINITY;
    List<Diagnosis.Culprit> grown =
        whole.by(stack -> Frames.qualifiedMethod(blamed(stack))).values().stream()
            .filter(method -> whole.growth() >= leastGrowth && method.isClear())
            .map(this::culprit)
            .sorted(LIKELIEST_FIRST)
            .map(each -> each.growth() > most ? each.grownBy(most) : each)
            .toList();
    double largest = grown.stream().mapToDouble(Diagnosis.Culprit::growth).max().orElse(0);
    return grown.stream()
        .filter(each -> each.growth() >= LEAST_SHARE * largest)
        .limit(NAMED)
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
        isChanged(frame) ? true : null,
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
    return Stream.<Predicate<StackTraceElement>>of(
            this::isChanged, this::isOwn, frame -> !Frames.isJdk(frame))
        .flatMap(wanted -> stack.stream().filter(wanted).limit(1))
        .findFirst()
        .map(stack::indexOf)
        .orElse(0);
  }

  private boolean isChanged(StackTraceElement frame) {
    return changed.contains(Frames.qualifiedMethod(frame));
  }

  private boolean isOwn(StackTraceElement frame) {
    return !Frames.isJdk(frame) && packages.contains(ClassNames.packageOf(frame.getClassName()));
  }

  private static String nameAt(List<StackTraceElement> stack, int depth) {
    return depth < 0 ? "" : Stacks.nameOf(stack.get(depth));
  }
}
