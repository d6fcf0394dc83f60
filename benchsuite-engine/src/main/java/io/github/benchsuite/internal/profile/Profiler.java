package io.github.benchsuite.internal.profile;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.change.Changes;
import io.github.benchsuite.internal.change.Classpath;
import io.github.benchsuite.internal.discover.ClassNames;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.ForkFolders;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.results.Comparison;
import io.github.benchsuite.internal.results.Diagnosis;
import io.github.benchsuite.internal.results.Effort;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Profiles one module's points, and keeps the recordings beside its reports. */
public final class Profiler {
  /** Allocation that grew by less than one small object in a few calls is the harness's own. */
  private static final double LEAST_BYTES = 4;

  private final Recorder recorder;
  private final Set<String> ownPackages;
  private final ForkFolders folders;

  public Profiler(Effort effort, List<Path> testClasspath, ForkFolders folders) {
    this.recorder = Recorder.of(effort);
    this.ownPackages = ClassNames.ownPackages(testClasspath);
    this.folders = folders;
  }

  /** Where one call's time and bytes go. */
  public Diagnosis profile(Side today) throws ForkFailure {
    Profile now = recorder.record(today, recordingOf(today));
    return diagnosis(
        new ProfileDiff(Stacks.NONE, now.time(now.nanosPerCall(), 1)),
        new ProfileDiff(Stacks.NONE, now.allocation()),
        CostAttribution.of(ownPackages));
  }

  /**
   * What grew. The two forks run one after the other, and so at different speeds of the machine.
   * They therefore give only the shares, and the paired times, if the row has any, are what is
   * shared out.
   */
  public Diagnosis contrast(Side old, Side today, Optional<Comparison.Change> paired)
      throws ForkFailure {
    Profile before = recorder.record(old, oldRecordingOf(today));
    Profile after = recorder.record(today, recordingOf(today));
    double coverage = Math.max(before.coverage(), after.coverage());
    return diagnosis(
        new ProfileDiff(
            before.time(
                paired.map(Comparison.Change::baselineValue).orElse(before.nanosPerCall()),
                coverage),
            after.time(
                paired.map(Comparison.Change::currentValue).orElse(after.nanosPerCall()),
                coverage)),
        new ProfileDiff(before.allocation(), after.allocation()),
        CostAttribution.ofChange(ownPackages, changedMethods(old, today)));
  }

  public Path recordingOf(Side today) {
    return folders.recording(today.point().rowName().id(), false);
  }

  public Path oldRecordingOf(Side today) {
    return folders.recording(today.point().rowName().id(), true);
  }

  private static Set<String> changedMethods(Side old, Side today) {
    try (Classpath before = Classpath.of(classpathOf(old));
        Classpath after = Classpath.of(classpathOf(today))) {
      return new Changes(before, after)
          .methodsInStacks().stream().map(RecordedStack::withoutLambdaNumber).collect(toSet());
    } catch (IOException | RuntimeException costsOnlyTheMarks) {
      return Set.of();
    }
  }

  private static List<Path> classpathOf(Side side) {
    return side.drivers().forks().launcher().testClasspath();
  }

  private static Diagnosis diagnosis(
      ProfileDiff time, ProfileDiff allocation, CostAttribution attribution) {
    return new Diagnosis(
        attribution.culprits(time, Double.NEGATIVE_INFINITY),
        attribution.culprits(allocation, Math.max(LEAST_BYTES, allocation.before().total() / 100)),
        CallTree.of(time, attribution.hasOldSide()));
  }
}
