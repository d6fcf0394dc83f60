package io.github.benchsuite.internal.timing;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** HotSpot's {@code -XX} options, as this JVM understood them. */
public final class VmOptions {
  private VmOptions() {}

  /** An option's value, or empty if it is unknown or locked, or if this is not HotSpot. */
  public static Optional<String> valueOf(String name) {
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return vm == null ? Optional.empty() : Optional.of(vm.getVMOption(name).getValue());
    } catch (IllegalArgumentException | LinkageError unknown) {
      return Optional.empty();
    }
  }
}
