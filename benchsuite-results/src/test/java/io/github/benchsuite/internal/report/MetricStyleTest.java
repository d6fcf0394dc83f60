package io.github.benchsuite.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetricStyleTest {
  @ParameterizedTest
  @CsvSource({
    "uploadMs, Upload, ms, false",
    "time_to_first_byte_ms, Time To First Byte, ms, false",
    "throughputMbps, Throughput, Mbps, true",
    "rowsPerSec, Rows, /s, true",
    "build_s, Build, s, false",
    "p99Us, P99, µs, false",
    "heapMB, Heap, MB, false",
    "ops_sec, Ops, /s, true",
    "rowsPerMs, Rows, /ms, true",
    "rateMBps, Rate, MB/s, true",
    "items, Items, '', true",
    "status, Status, '', true",
    "ms, Ms, '', true",
    "-, -, '', true"
  })
  void aKeySuggestsItsLabelUnitAndDirection(
      String key, String label, String unit, boolean higherIsBetter) {
    assertThat(MetricStyle.guess(key))
        .isEqualTo(new MetricStyle(key, label, unit, Optional.empty(), higherIsBetter));
  }
}
