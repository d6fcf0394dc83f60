package io.github.benchsuite.internal.worker;

import io.github.benchsuite.Operation;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** An operation without input: the loop hands it the user's own lambda in the input's place. */
final class CallableOperation implements Operation<Callable<? extends @Nullable Object>> {
  @Override
  public @Nullable Object apply(Callable<? extends @Nullable Object> operation) throws Exception {
    return operation.call();
  }
}
