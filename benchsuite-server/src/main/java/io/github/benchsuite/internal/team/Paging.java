package io.github.benchsuite.internal.team;

import io.github.benchsuite.internal.protocol.Listing;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Which page of a list is wanted. It starts after an item and not at a number, so that it neither
 * repeats nor skips one while more arrive.
 *
 * @param after empty for the first page
 */
public record Paging(String after, int limit) {
  public static Paging first(int limit) {
    return new Paging("", limit);
  }

  Paging atMost(int most) {
    return new Paging(after, Math.min(limit, most));
  }

  <T> T start(T ofTheFirstPage, Function<String, T> parser) {
    try {
      return after.isEmpty() ? ofTheFirstPage : parser.apply(after);
    } catch (NumberFormatException e) {
      throw Refusal.invalid("after is not what a page gave as next.");
    }
  }

  /** Asks for one item more than it gives, to learn whether there is another page. */
  <T> Listing<T> fetch(IntFunction<List<T>> query, Function<T, String> cursor) {
    List<T> items = query.apply(limit + 1);
    return items.size() <= limit
        ? new Listing<>(items, null)
        : new Listing<>(items.subList(0, limit), cursor.apply(items.get(limit - 1)));
  }
}
