package io.github.benchsuite.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.benchsuite.internal.protocol.DeviceFlow;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DeviceLoginTest extends OnEachDatabase {
  private JsonNode started;

  @BeforeEach
  void startALogin() {
    started =
        stranger
            .with("X-Forwarded-Proto", "https")
            .with("X-Forwarded-Host", "bench.example.org")
            .send("POST", DeviceFlow.START, "client_id=x")
            .json();
  }

  @Test
  void theTokenHasTheApproversRightsIsGivenOnceAndEndsWithTheKey() {
    String reader = keyOf("readers", true);
    assertThat(started.get("verification_uri").asText())
        .isEqualTo("https://bench.example.org/device");
    assertThat(poll().get("error").asText()).isEqualTo("authorization_pending");

    String sloppy = code().toLowerCase(Locale.ROOT).replace('-', '+');
    assertThat(
            stranger
                .signedIn(reader)
                .send("POST", "/device", "decision=approve&user_code=" + sloppy)
                .status())
        .isEqualTo(200);
    assertThat(decide("approve")).as("a second approval").isEqualTo(400);
    String token = poll().get("access_token").asText();

    assertThat(stranger.withKey(token).get("/api/v1/me").body())
        .isEqualTo("{\"org\":\"readers\",\"read_only\":true}");
    assertThat(poll().get("error").asText()).isEqualTo("invalid_grant");
    assertThat(stranger.send("POST", "/sign-in", "key=" + token).status()).isEqualTo(401);
    team.keyring().revoke(reader);
    assertThat(stranger.withKey(token).get("/api/v1/me").status()).isEqualTo(401);
  }

  @Test
  void eachHastyPollLengthensTheInterval() {
    // However slowly this runs, the polls soon come faster than the interval.
    assertThat(Stream.generate(this::poll).limit(20).map(answer -> answer.get("error").asText()))
        .startsWith("authorization_pending")
        .endsWith("slow_down");
    skip(Duration.ofSeconds(6));
    assertThat(poll().get("error").asText()).isEqualTo("slow_down");
    skip(Duration.ofMinutes(3));
    assertThat(poll().get("error").asText()).isEqualTo("authorization_pending");
  }

  @Test
  void aDeniedLoginGetsNothing() {
    assertThat(decide("deny")).isEqualTo(200);

    assertThat(poll().get("error").asText()).isEqualTo("access_denied");
  }

  @Test
  void aCodeExpires() {
    skip(Duration.ofSeconds(started.get("expires_in").asLong()));

    assertThat(decide("approve")).isEqualTo(400);
    assertThat(poll().get("error").asText()).isEqualTo("expired_token");
  }

  private int decide(String decision) {
    return stranger
        .signedIn(key)
        .send("POST", "/device", "decision=" + decision + "&user_code=" + code())
        .status();
  }

  private String code() {
    return started.get("user_code").asText();
  }

  private JsonNode poll() {
    return stranger
        .send(
            "POST",
            DeviceFlow.TOKEN,
            "grant_type="
                + DeviceFlow.GRANT_TYPE
                + "&device_code="
                + started.get("device_code").asText())
        .json();
  }
}
