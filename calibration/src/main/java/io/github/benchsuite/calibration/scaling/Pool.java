package io.github.benchsuite.calibration.scaling;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Another thread, to hand work to. */
final class Pool {
  private static final ExecutorService THREAD = Executors.newSingleThreadExecutor();

  private Pool() {}

  static <T> T call(Callable<T> work) throws ExecutionException, InterruptedException {
    return THREAD.submit(work).get();
  }
}
