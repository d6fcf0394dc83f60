package io.github.benchsuite.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import java.util.concurrent.locks.LockSupport;

/** Benchmarks that work, but leave or make a mess. */
public class UntidyBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("leavesThread", () -> start(new Thread(UntidyBench::parkForEver)));
    b.measure("blocksShutdown", () -> atShutdown(UntidyBench::parkForEver));
    b.measure("tidiesUp", () -> atShutdown(() -> System.out.println("tidied")));
    b.measure("leavesProcesses", FailingBench::spawn);
    b.measure("readsInput", () -> SoundBench.note("input", System.in.read()));
    b.measure("interrupts", UntidyBench::interrupt);
    b.measure("closesOutput", UntidyBench::closeOutput);
    b.measure("floods", UntidyBench::flood);
  }

  private static Thread start(Thread thread) {
    thread.start();
    return thread;
  }

  private static Runnable atShutdown(Runnable hook) {
    Runtime.getRuntime().addShutdownHook(new Thread(hook));
    return hook;
  }

  private static void parkForEver() {
    while (true) {
      LockSupport.park();
    }
  }

  private static int interrupt() {
    Thread.currentThread().interrupt();
    return 0;
  }

  private static int closeOutput() {
    System.out.close();
    System.err.close();
    return 0;
  }

  private static int flood() {
    byte[] megabyte = ("x".repeat(1_023) + "\n").repeat(1_024).getBytes(UTF_8);
    System.out.println("first");
    for (int i = 0; i < 2_048; i++) {
      System.out.writeBytes(megabyte);
    }
    System.out.println("last");
    return 0;
  }
}
