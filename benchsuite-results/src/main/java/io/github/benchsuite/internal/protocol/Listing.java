package io.github.benchsuite.internal.protocol;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next what to pass as {@code after} for the next page, if there is one
 */
public record Listing<T>(List<T> items, @Nullable String next) {
  public Listing {
    requireNonNull(items, "items");
  }

  public <U> Listing<U> map(Function<T, U> change) {
    return new Listing<>(items.stream().map(change).toList(), next);
  }
}
