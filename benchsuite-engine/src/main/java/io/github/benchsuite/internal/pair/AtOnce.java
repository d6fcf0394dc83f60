package io.github.benchsuite.internal.pair;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Has both sides of a pair do something at the same time. */
final class AtOnce {

  interface Step {
    void run() throws SideFailure;
  }

  private AtOnce() {}

  /** Returns or throws only once both steps have ended, so that no fork is left in use. */
  static void run(Step one, Step other) throws SideFailure {
    try {
      CompletableFuture.allOf(inNewThread(one), inNewThread(other)).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof SideFailure failure) {
        throw failure;
      }
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  private static CompletableFuture<Void> inNewThread(Step step) {
    return CompletableFuture.runAsync(
        () -> {
          try {
            step.run();
          } catch (SideFailure failure) {
            throw new CompletionException(failure);
          }
        },
        task -> new Thread(task, "benchsuite-side").start());
  }
}
