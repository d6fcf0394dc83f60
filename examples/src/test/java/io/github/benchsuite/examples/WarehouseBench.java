package io.github.benchsuite.examples;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import io.github.benchsuite.ScaleAxis;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A bencher times its own stages and reports its own metrics, at each scale factor. */
public class WarehouseBench implements Bencher {
  private static final int ORDERS_AT_SF1 = 1_000_000;

  @Override
  public String id() {
    return "order_warehouse";
  }

  @Override
  public Optional<ScaleAxis> scaleAxis() {
    return Optional.of(ScaleAxis.of("sf", "millions of orders", 0.1, 0.5, 1.0));
  }

  @Override
  public BenchResult run() throws Exception {
    return runAt(0.5);
  }

  @Override
  public BenchResult runAt(double sf) throws Exception {
    ObjectMapper mapper = new ObjectMapper();
    byte[] export = mapper.writeValueAsBytes(Order.generate((int) (sf * ORDERS_AT_SF1)));

    long start = System.nanoTime();
    List<Order> orders = List.of(mapper.readValue(export, Order[].class));
    long loaded = System.nanoTime();
    Map<String, Long> revenue = Order.revenueByRegion(orders);
    long queried = System.nanoTime();

    // The endings _per_sec and _ms say which way is better. "regions" is only shown.
    return BenchResult.of("ingest_rows_per_sec", orders.size() / ((loaded - start) / 1e9))
        .with("query_ms", (queried - loaded) / 1e6)
        .with("regions", revenue.size());
  }
}
