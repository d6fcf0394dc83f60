package io.github.benchsuite.internal.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.benchsuite.internal.message.Quantities;
import io.github.benchsuite.internal.team.Refusal;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Allows each caller so many requests a minute, all at once or spread out. Each server counts for
 * itself.
 */
final class Throttle {
  private static final Duration MINUTE = Duration.ofMinutes(1);

  private final Cache<String, Bucket> buckets =
      Caffeine.newBuilder().maximumSize(100_000).expireAfterAccess(MINUTE).build();
  private final int perMinute;
  private final String counted;

  /** The text completes "N requests a minute". */
  Throttle(int perMinute, String counted) {
    this.perMinute = perMinute;
    this.counted = counted;
  }

  void admit(String caller, Context http) {
    ConsumptionProbe probe =
        buckets
            .get(
                caller,
                any ->
                    Bucket.builder()
                        .addLimit(
                            limit -> limit.capacity(perMinute).refillGreedy(perMinute, MINUTE))
                        .build())
            .tryConsumeAndReturnRemaining(1);
    if (!probe.isConsumed()) {
      http.header(
          "Retry-After",
          Long.toString(1 + TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill())));
      throw new Refusal(
          429,
          "too_many_requests",
          "This is over the limit of "
              + Quantities.count(perMinute, "request")
              + " a minute "
              + counted
              + ". Try again soon.");
    }
  }
}
