package io.github.benchsuite.internal.protocol;

import static java.util.Objects.requireNonNull;

/** The words of OAuth's device flow, from RFC 8628. */
public final class DeviceFlow {
  public static final String START = Address.API + "/oauth/device_authorization";
  public static final String TOKEN = Address.API + "/oauth/token";
  public static final String GRANT_TYPE = "urn:ietf:params:oauth:grant-type:device_code";

  public static final String PENDING = "authorization_pending";
  public static final String SLOW_DOWN = "slow_down";

  /** What each {@link #SLOW_DOWN} adds to the interval, which is also the first interval. */
  public static final int INTERVAL_SECONDS = 5;

  /** The answer to a start. Its times are seconds. */
  public record Started(
      String deviceCode,
      String userCode,
      String verificationUri,
      String verificationUriComplete,
      long expiresIn,
      int interval) {
    public Started {
      requireNonNull(deviceCode, "device_code");
    }
  }

  /** The answer once the login is approved. */
  public record Granted(String accessToken, String tokenType) {}

  private DeviceFlow() {}
}
