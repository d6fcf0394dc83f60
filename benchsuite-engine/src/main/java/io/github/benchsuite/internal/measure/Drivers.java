package io.github.benchsuite.internal.measure;

import io.github.benchsuite.internal.fork.JitDraw;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.measure.bencher.BencherDriver;
import io.github.benchsuite.internal.measure.driver.Driver;
import io.github.benchsuite.internal.measure.driver.PointForks;
import io.github.benchsuite.internal.measure.jmh.JmhDriver;
import io.github.benchsuite.internal.measure.jmh.JmhStubs;
import io.github.benchsuite.internal.measure.task.TaskBenchmarkDriver;
import io.github.benchsuite.internal.measure.timed.EmptyLoop;
import io.github.benchsuite.internal.measure.timed.TimedDriver;
import io.github.benchsuite.internal.plan.JmhPoint;
import io.github.benchsuite.internal.plan.PlannedPoint;
import io.github.benchsuite.internal.plan.TaskPoint;
import io.github.benchsuite.internal.settings.Settings;
import io.github.benchsuite.internal.wire.Reply;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The driver of each kind of benchmark, on the code of one side. */
public final class Drivers {
  private final PointForks forks;
  private final EmptyLoop emptyLoop;
  private final JmhStubs stubs;

  public Drivers(Launcher launcher, Reply.Described jvm, Settings.Sampling sampling) {
    this(
        new PointForks(launcher, jvm, sampling, Optional.empty()),
        new EmptyLoop(launcher),
        new JmhStubs(launcher));
  }

  private Drivers(PointForks forks, EmptyLoop emptyLoop, JmhStubs stubs) {
    this.forks = forks;
    this.emptyLoop = emptyLoop;
    this.stubs = stubs;
  }

  public Driver of(PlannedPoint point) {
    return switch (point.procedure().kind()) {
      case TIMED -> new TimedDriver(point, forks, emptyLoop);
      case BENCHER -> new BencherDriver(point, forks);
      case TASK -> new TaskBenchmarkDriver((TaskPoint) point, forks);
      case JMH -> new JmhDriver((JmhPoint) point, forks, stubs);
    };
  }

  public PointForks forks() {
    return forks;
  }

  /** Returns drivers like these, for the code that another launcher runs. */
  public Drivers with(Launcher other) {
    return new Drivers(other, forks.jvm(), forks.sampling());
  }

  /** Returns drivers like these, whose JVMs are each one side of a matched pair. */
  public Drivers matched(JitDraw draw) {
    return new Drivers(forks.matched(draw), emptyLoop, stubs);
  }

  /** Returns drivers like these, whose JVMs are fit for profiling. */
  public Drivers profiled() {
    return new Drivers(forks.with(forks.launcher().profiled()), emptyLoop, stubs);
  }

  /** Returns drivers like these, whose JVMs are watched for what a watchlist names. */
  public Drivers watching(Path watchlist) {
    return new Drivers(forks.untimed(forks.launcher().watching(watchlist)), emptyLoop, stubs);
  }

  /** Returns drivers like these, whose JVMs may each run several of these points briefly. */
  public Drivers sharedBy(List<PlannedPoint> points) {
    Launcher hiding = forks.launcher();
    for (PlannedPoint point : points) {
      hiding = point.hidingItsSecrets(hiding);
    }
    return new Drivers(forks.untimed(hiding), emptyLoop, stubs);
  }
}
