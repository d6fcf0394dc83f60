package io.github.benchsuite.internal.metering;

import io.github.benchsuite.internal.gate.AxisReading;
import io.github.benchsuite.internal.gate.GateAxis;
import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Meter;
import io.github.benchsuite.internal.gate.Stalls;
import io.github.benchsuite.internal.timing.LazyResults;
import io.github.benchsuite.internal.timing.Stopwatch;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs a gate's code on a thread of its own, and gives up on it if it hangs or runs away. */
final class Watchdog {
  /** A scaled pass is stopped at this many times its base. A cubic one takes 64. */
  static final int RUNAWAY_RATIO = 100;

  private static final long TICK_MILLIS = 20;

  /** A pass that was stopped for being far over the ceiling. */
  static final class Runaway extends Exception {
    private static final long serialVersionUID = 1;

    final transient AxisReading reading;

    Runaway(AxisReading reading) {
      this.reading = reading;
    }
  }

  private record Watch(AxisReading atTheLimit, BooleanSupplier isPastTheLimit) {}

  private final Optional<Duration> timeout;
  private volatile @Nullable Watch watch;
  private final AtomicLong ticks = new AtomicLong();
  private volatile boolean abandoned;

  /** A fork needs no timeout, since its controller has one. */
  Watchdog(Optional<Duration> timeout) {
    this.timeout = timeout;
  }

  /** A clock that stands still while the whole JVM does, as in a collection or a frozen VM. */
  private long awakeNanos() {
    return TimeUnit.MILLISECONDS.toNanos(ticks.get() * TICK_MILLIS);
  }

  /** From now on, the job is stopped with this reading once it is past the limit. */
  void watch(AxisReading atTheLimit, BooleanSupplier isPastTheLimit) {
    watch = new Watch(atTheLimit, isPastTheLimit);
  }

  /** Watches a pass that has a limit in time. */
  void watch(AxisReading atTheLimit, long nanos) {
    long end = awakeNanos() + nanos;
    watch(atTheLimit, () -> awakeNanos() > end);
  }

  /** Watches a base pass, which has nothing to be compared with. */
  void watchBase(Meter.Kind meter) {
    watch(
        AxisReading.skipped(GateAxis.SIZE, meter, AxisReading.Reason.NOT_REACHED),
        Stalls.LONGEST_BASE_PASS.toNanos());
  }

  /** Ends the watch. It also ends a job that came back after it was given up on. */
  void relax() {
    watch = null;
    if (abandoned) {
      throw new CancellationException();
    }
  }

  <R> R run(Callable<R> job) throws GateFailure, Runaway {
    FutureTask<R> task = new FutureTask<>(job);
    Thread thread = new Thread(task, Stopwatch.THREAD_PREFIX + "gate");
    thread.setDaemon(true);
    thread.start();
    try {
      while (true) {
        try {
          return task.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillRunning) {
          ticks.incrementAndGet();
          check(thread);
        }
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof GateFailure failure ? failure : Pass.failure("its meter", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new GateFailure("was interrupted", thread.getStackTrace());
    } finally {
      if (!task.isDone()) {
        abandon(thread);
      }
    }
  }

  private void check(Thread thread) throws GateFailure, Runaway {
    Watch current = watch;
    if (current != null && current.isPastTheLimit().getAsBoolean()) {
      StackTraceElement[] stack = thread.getStackTrace();
      AxisReading reading = current.atTheLimit();
      // A result that was read to its end at the base has one.
      String advice = reading.amounts().isEmpty() ? LazyResults.adviceOn(stack) : "";
      throw new Runaway(reading.stoppedAt(HotSpots.at(stack).withRemark(advice)));
    }
    if (timeout.isPresent() && awakeNanos() > timeout.get().toNanos()) {
      StackTraceElement[] stack = thread.getStackTrace();
      throw new GateFailure(
          "was stopped at its timeout, in "
              + HotSpots.at(stack).text()
              + ". Allow longer with timeout(...)",
          stack);
    }
  }

  /** Code that spins hears no interrupt, and would keep a core from all the tests that follow. */
  @SuppressWarnings({"deprecation", "removal"})
  private void abandon(Thread thread) {
    abandoned = true;
    thread.interrupt();
    try {
      thread.join(5 * TICK_MILLIS);
      thread.stop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (UnsupportedOperationException | NoSuchMethodError since20) {
      // It is a daemon, so it ends with the JVM.
    }
  }
}
