package io.github.benchsuite.calibration.paired;

import io.github.benchsuite.calibration.Javac;
import io.github.benchsuite.calibration.OwnForks;
import io.github.benchsuite.internal.declare.Declaration;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.measure.Drivers;
import io.github.benchsuite.internal.pair.Side;
import io.github.benchsuite.internal.plan.AxisPoint;
import io.github.benchsuite.internal.plan.PlannedPoint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The two sides of a comparison. Each has its own classes, ahead of this program's. */
record Sides(Side old, Side current) {

  private static final Path OLD = Path.of("target/sides/old").toAbsolutePath();
  private static final Path NEW = Path.of("target/sides/new").toAbsolutePath();

  /** A workload, and the same with an edit and a slowdown. */
  static Sides planted(OwnForks forks, PlannedPoint point, Work work, Edit edit, int percent)
      throws IOException {
    return of(
        forks,
        point,
        SideClasses.write(empty(OLD), work, Edit.NONE, 0),
        SideClasses.write(empty(NEW), work, edit, percent));
  }

  static Sides of(OwnForks forks, JitCliff cliff) throws IOException {
    Declaration declared =
        Declaration.plain(JitCliff.BENCHMARK, Declaration.Mode.STEADY, List.of());
    return of(
        forks,
        AxisPoint.of(new SuiteClass(Javac.SUITE), declared),
        cliff.compile(empty(OLD), false),
        cliff.compile(empty(NEW), true));
  }

  /** Takes a folder or a jar for each side. */
  static Sides of(OwnForks forks, PlannedPoint point, Path old, Path current) {
    return new Sides(side(forks, point, old, "old-"), side(forks, point, current, ""));
  }

  private static Side side(OwnForks forks, PlannedPoint point, Path own, String logPrefix) {
    List<Path> classpath =
        Stream.concat(Stream.of(own), forks.launcher().testClasspath().stream()).toList();
    return new Side(
        new Drivers(
            forks.launcher().on(classpath, logPrefix), forks.jvm(), OwnForks.SETTINGS.sampling()),
        point);
  }

  private static Path empty(Path folder) {
    Folders.remove(folder);
    return folder;
  }
}
