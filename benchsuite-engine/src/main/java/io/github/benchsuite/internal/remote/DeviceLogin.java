package io.github.benchsuite.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.DeviceFlow;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.protocol.Problem;
import io.github.benchsuite.internal.results.Json;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * Gets a token by OAuth's device flow: somebody who is signed in to the dashboard approves a code.
 */
public final class DeviceLogin {
  private static final String CLIENT = "client_id=benchsuite";

  private final Access access;
  private final Connection anonymous;
  private final DeviceFlow.Started started;

  public DeviceLogin(Access access, URI server) {
    this.access = access;
    this.anonymous = access.connect(server, Optional.empty());
    this.started = read(post(DeviceFlow.START, CLIENT), DeviceFlow.Started.class);
  }

  /** What the user is to do. */
  public String instructions() {
    return "Open "
        + started.verificationUriComplete()
        + " and approve the code "
        + started.userCode()
        + ".";
  }

  /** Waits until it is approved. It is an error if it is denied, or if it expires. */
  public SavedLogins.Login await() throws InterruptedException {
    String form =
        CLIENT
            + "&grant_type="
            + URLEncoder.encode(DeviceFlow.GRANT_TYPE, UTF_8)
            + "&device_code="
            + URLEncoder.encode(started.deviceCode(), UTF_8);
    for (long seconds = started.interval(); ; ) {
      TimeUnit.SECONDS.sleep(seconds);
      HttpResponse<byte[]> response = post(DeviceFlow.TOKEN, form);
      String error = Connection.problemIn(response).map(Problem::error).orElse("");
      if (error.equals(DeviceFlow.SLOW_DOWN)) {
        seconds += DeviceFlow.INTERVAL_SECONDS;
      } else if (!error.equals(DeviceFlow.PENDING)) {
        return loginWith(read(response, DeviceFlow.Granted.class).accessToken());
      }
    }
  }

  private SavedLogins.Login loginWith(String token) {
    Identity identity =
        access
            .connect(anonymous.server(), Optional.of(new Access.Secret(token, "the new login")))
            .get(Address.API + "/me", Identity.class);
    return new SavedLogins.Login(
        anonymous.server().toString(), identity.org(), identity.readOnly(), token);
  }

  private HttpResponse<byte[]> post(String path, String form) {
    return anonymous.exchange(
        "POST", path, "application/x-www-form-urlencoded", form.getBytes(UTF_8));
  }

  private <T> T read(HttpResponse<byte[]> response, Class<T> type) {
    return anonymous.read(anonymous.accepted(response), text -> Json.read(text, type));
  }
}
