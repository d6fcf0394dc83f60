package io.github.benchsuite.calibration.paired;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/** A way to make code slower by a known share. Both sides run it, one of them at 0%. */
enum Plant {
  /** More of the same work. */
  EVEN,
  /** Objects that live long enough to be copied by the collector. */
  GARBAGE,
  /** A sleep of 30 ms, once in thousands of calls. */
  STALL,
  /** A short sleep, every few calls. */
  SLEEP,
  /** Work that the call hands to another thread, and waits for. */
  OTHER_THREAD;

  /** One call of the slowed work. */
  Work.Unit into(Work work) {
    return switch (this) {
      case EVEN -> new Repeats(work.newUnit(), work.unitsPerCall);
      case GARBAGE -> new Debt(work.newUnit(), 20_000, new Litter()::drop);
      case STALL -> new Debt(work.newUnit(), 30_000_000, LockSupport::parkNanos);
      case SLEEP -> new Debt(work.newUnit(), 200_000, LockSupport::parkNanos);
      case OTHER_THREAD ->
          new Debt(work.newUnit(), 200_000, handOff(Executors.newSingleThreadExecutor()));
    };
  }

  /** The share. {@link SideClasses} writes each side's own into the bytecode. */
  private static int percent() {
    return 0;
  }

  private static LongConsumer handOff(Executor other) {
    return nanos ->
        CompletableFuture.runAsync(
                () -> {
                  for (long start = System.nanoTime(); System.nanoTime() - start < nanos; ) {
                    Thread.onSpinWait();
                  }
                },
                other)
            .join();
  }

  /** Runs a unit for every 100 of credit, so that a call can have a fraction of one. */
  private static final class Repeats implements Work.Unit {
    private final Work.Unit unit;
    private final int unitsPerCall;
    private int credit;

    Repeats(Work.Unit unit, int unitsPerCall) {
      this.unit = unit;
      this.unitsPerCall = unitsPerCall;
    }

    @Override
    public long run() throws Exception {
      long sum = 0;
      for (credit += unitsPerCall * (100 + percent()); credit >= 100; credit -= 100) {
        sum += unit.run();
      }
      return sum;
    }
  }

  /** Owes a share of the CPU time that the work took, and pays it off in instalments of waste. */
  private static final class Debt implements Work.Unit {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Work.Unit unit;
    private final long instalmentNanos;
    private final LongConsumer waste;
    private long owedNanos;

    Debt(Work.Unit unit, long instalmentNanos, LongConsumer waste) {
      this.unit = unit;
      this.instalmentNanos = instalmentNanos;
      this.waste = waste;
    }

    @Override
    public long run() throws Exception {
      long cpu = threads.getCurrentThreadCpuTime();
      long result = unit.run();
      owedNanos += (threads.getCurrentThreadCpuTime() - cpu) * percent() / 100;
      if (owedNanos >= instalmentNanos) {
        long start = System.nanoTime();
        waste.accept(instalmentNanos);
        owedNanos -= System.nanoTime() - start;
      }
      return result;
    }
  }

  private static final class Litter {
    private final Object[] recent = new Object[30_000];
    private int next;

    void drop(long nanos) {
      for (long start = System.nanoTime(); System.nanoTime() - start < nanos; ) {
        recent[next++ % recent.length] = new byte[1_000];
      }
    }
  }
}
