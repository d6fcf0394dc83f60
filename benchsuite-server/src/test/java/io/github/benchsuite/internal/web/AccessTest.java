package io.github.benchsuite.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.protocol.DeviceFlow;
import io.github.benchsuite.internal.team.Keyring;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.text.StringSubstitutor;
import org.junit.jupiter.api.Test;

class AccessTest extends OnEachDatabase {
  private static final Pattern LINK = Pattern.compile("href=\"(/[^\"]*)\"");

  private static final Set<String> OPEN =
      Set.of(
          "GET /api/v1/health",
          "GET /sign-in",
          "POST /sign-in",
          "POST /api/v1/oauth/device_authorization",
          "POST /api/v1/oauth/token");
  private static final String[] RESULTS = {
    "benchmarks", "parts", "reports", "records", "artifacts"
  };

  @Test
  void everyRouteButHealthAndSignInRefusesNoKeyAndARevokedOne() {
    uploadAPart();
    String revoked = keyOf("acme", false);
    Caller itsSession = stranger.signedIn(revoked);
    team.keyring().revoke(revoked);
    String before = dump(RESULTS);

    for (Route route : guarded()) {
      for (Caller caller :
          List.of(stranger, stranger.withKey(revoked), itsSession, stranger.withKey("x"))) {
        Caller.Answer answer = call(caller, route);
        assertThat(answer.status()).as(nameOf(route)).isEqualTo(isApi(route) ? 401 : 303);
        assertThat(answer.header("Location")).matches("|/sign-in.*");
      }
    }

    assertThat(guarded()).hasSize(server.routes().size() - OPEN.size());
    assertThat(dump(RESULTS)).isEqualTo(before);
  }

  @Test
  void aReadOnlyKeyReadsEverythingAndChangesNothing() {
    uploadAPart();
    String reader = keyOf("ACME", true);
    String before = dump(RESULTS);

    for (Route route : guarded()) {
      Caller.Answer answer = call(stranger.signedIn(reader).withKey(reader), route);
      if (route.method().name().equals("GET")) {
        assertThat(answer.status()).as(nameOf(route)).isEqualTo(200);
      } else if (route.path().contains("{benchmark}")) {
        assertThat(answer.status()).as(nameOf(route)).isEqualTo(403);
      }
    }

    assertThat(dump(RESULTS)).isEqualTo(before);
  }

  @Test
  void anotherOrganisationSeesAndTouchesNothing() {
    uploadAPart();
    String other = keyOf("other", false);
    List<String> before = whatAcmeSees();

    for (Route route : guarded()) {
      if (!nameOf(route).equals("PUT /api/v1/benchmarks/{benchmark}/parts/{part}")) {
        Caller.Answer answer = call(stranger.signedIn(other).withKey(other), route);
        if (route.path().contains("{benchmark}")) {
          assertThat(answer.status()).as(nameOf(route)).isEqualTo(404);
        } else if (!route.path().endsWith("openapi.json")) {
          assertThat(answer.body()).as(nameOf(route)).doesNotContain("shop", "acme");
        }
      }
    }
    // The same names make a benchmark of its own.
    assertThat(stranger.withKey(other).send("PUT", PART, Samples.opening("r1")).body())
        .isEqualTo("{\"run\":\"r1\",\"records\":0,\"finished\":false}");
    assertThat(
            stranger
                .withKey(other)
                .send("POST", PART + "/records?from=0", Samples.records(0, 9))
                .status())
        .isEqualTo(200);
    assertThat(stranger.withKey(other).get(PART + "/artifacts/logs/a.html").status())
        .isEqualTo(404);

    assertThat(whatAcmeSees()).isEqualTo(before);
  }

  @Test
  void noSecretIsStored() {
    String session = stranger.signedIn(key).headers().get("Cookie").split("=", 2)[1];

    assertThat(dump("credentials"))
        .contains(DigestUtils.sha256Hex(key), DigestUtils.sha256Hex(session))
        .doesNotContain(key.substring(4), session.substring(4));
  }

  @Test
  void aSessionIsKeptFromScriptsCannotWriteAndEnds() {
    assertThat(
            stranger
                .with("X-Forwarded-Proto", "https")
                .send("POST", "/sign-in", "key=+" + key + "%0A")
                .header("Set-Cookie"))
        .contains("HttpOnly", "Secure", "SameSite=Lax")
        .doesNotContain(key);
    Caller leaving = stranger.signedIn(key);
    Caller staying = stranger.signedIn(key);

    assertThat(leaving.send("PUT", PART, Samples.OPENING).status()).isEqualTo(401);
    leaving.send("POST", "/sign-out", "");
    assertThat(leaving.get("/").status()).isEqualTo(303);
    assertThat(staying.get("/").status()).isEqualTo(200);
    skip(Keyring.SESSION);
    assertThat(staying.get("/").status()).isEqualTo(303);
    assertThat(acme.get("/api/v1/me").status()).isEqualTo(200);
  }

  @Test
  void aFormFromAnotherSiteIsRefusedAndSignInLeadsToNone() {
    Caller user = stranger.signedIn(key);
    for (Caller forged :
        List.of(
            user.with("Origin", "https://example.org"),
            user.with("Origin", "null"),
            user.with("Sec-Fetch-Site", "same-site"))) {
      assertThat(forged.send("POST", "/sign-out", "").status()).isEqualTo(403);
    }
    for (String next :
        List.of("//example.org", "/%5Cexample.org", "https://example.org", "/%0D%0AX:y")) {
      assertThat(
              stranger.send("POST", "/sign-in", "key=" + key + "&next=" + next).header("Location"))
          .isEqualTo("/");
    }
  }

  @Test
  void anArtifactIsOnlyEverADownload() {
    uploadAPart();

    Caller.Answer answer = stranger.signedIn(key).get(PART + "/artifacts/logs/a.html");

    assertThat(answer.body()).isEqualTo("<script>alert(1)</script>");
    assertThat(
            Stream.of(
                    "Content-Type",
                    "Content-Disposition",
                    "X-Content-Type-Options",
                    "Content-Security-Policy")
                .map(answer::header))
        .containsExactly(
            "application/octet-stream",
            "attachment; filename=\"a.html\"",
            "nosniff",
            "default-src 'none'; sandbox");
  }

  @Test
  void aKeyPastItsRateIsToldTheLimitAndHoldsUpNoOther() {
    Caller slow = Caller.at(serve(team, 1).address());

    assertThat(slow.withKey(key).get("/api/v1/me").status()).isEqualTo(200);
    Caller.Answer refused = slow.withKey(key).get("/api/v1/me");

    assertThat(refused.status()).isEqualTo(429);
    assertThat(refused.body()).contains("limit of 1 request a minute");
    assertThat(refused.header("Retry-After")).matches("[1-9]\\d*");
    assertThat(slow.withKey(keyOf("acme", false)).get("/api/v1/me").status()).isEqualTo(200);
  }

  @Test
  void guessingIsSlowedDownWithoutLockingAnybodyOut() {
    assertThat(
            Stream.generate(() -> stranger.get("/api/v1/me"))
                .limit(5_000)
                .filter(answer -> answer.status() == 429)
                .findFirst())
        .hasValueSatisfying(answer -> assertThat(answer.body()).contains("limit of 300 requests"));
    assertThat(acme.get("/api/v1/me").status()).isEqualTo(200);
    assertThat(stranger.get("/api/v1/health").status()).isEqualTo(200);
    assertThat(stranger.signedIn(key).get("/").status()).isEqualTo(200);
  }

  @Test
  void wrongKeysFromOneAddressKeepNobodyFromSigningIn() {
    assertThat(
            Stream.generate(() -> stranger.send("POST", "/sign-in", "key=wrong").status())
                .limit(5_000)
                .anyMatch(status -> status == 429))
        .isTrue();

    assertThat(
            Stream.generate(() -> stranger.send("POST", "/sign-in", "key=" + key).status())
                .limit(20))
        .containsOnly(303);
  }

  @Test
  void behindAProxyEachCallerHasALimitOfTheirOwn() {
    AtomicInteger claims = new AtomicInteger();
    assertThat(
            Stream.generate(
                    () ->
                        stranger.with(
                            "X-Forwarded-For",
                            "10.0.0." + claims.incrementAndGet() + ", 192.0.2.1"))
                .limit(5_000)
                .map(guesser -> guesser.send("POST", "/sign-in", "key=wrong"))
                .filter(answer -> answer.status() == 429)
                .findFirst())
        .hasValueSatisfying(answer -> assertThat(answer.body()).contains("limit of 300 requests"));

    Caller other = stranger.with("X-Forwarded-For", "192.0.2.2");
    assertThat(Stream.generate(() -> other.send("POST", DeviceFlow.START, "").status()).limit(20))
        .containsOnly(200);
  }

  @Test
  void aCallerWhoClaimsEverNewAddressesMeetsTheLimitOfAProxy() {
    assertThat(
            IntStream.range(0, 20_000)
                .mapToObj(
                    claim -> stranger.with("X-Forwarded-For", "client" + claim).get("/api/v1/me"))
                .filter(answer -> answer.status() == 429)
                .findFirst())
        .hasValueSatisfying(
            answer -> assertThat(answer.body()).contains("limit of 3,000 requests"));
  }

  @Test
  void underAPathEveryLinkOfEveryPageLeadsToAPage() {
    uploadAPart();
    uploadARun(10, "main", 100);
    uploadARun(11, "fix", 100);
    try (TeamServer under =
        new TeamServer(
            team, new ListenAddress("127.0.0.1", 0, "/benchmarks"), TeamServer.USUAL_RATE)) {
      Caller visitor = Caller.at(under.address());
      Caller reader =
          visitor.with(
              "Cookie",
              visitor
                  .send("POST", "/benchmarks/sign-in", "key=" + key)
                  .header("Set-Cookie")
                  .split(";", 2)[0]);
      String shop = "/benchmarks/benchmarks/shop";
      List<String> found =
          Stream.of(
                  "/benchmarks/",
                  shop + "?limit=2&q=day",
                  shop + "/runs/r1",
                  shop + "/runs/gone",
                  shop + "/trends?branch=fix",
                  shop + "/compare?a=r1&b=day10")
              .flatMap(page -> LINK.matcher(reader.get(page).body()).results())
              .map(link -> link.group(1).replace("&#x3D;", "=").replace("&amp;", "&"))
              .distinct()
              .toList();

      assertThat(found)
          .contains(shop + "/runs/day10", "/benchmarks" + PART + "/artifacts/logs/a.html")
          .anyMatch(link -> link.contains("after="))
          .allSatisfy(link -> assertThat(reader.get(link).status()).as(link).isEqualTo(200));
      assertThat(visitor.get(shop).header("Location")).startsWith("/benchmarks/sign-in?next=");
      assertThat(reader.get("/benchmarks/api/v1/none").json().toString())
          .contains("/benchmarks/api/v1/openapi.json");
    }
  }

  private List<String> whatAcmeSees() {
    return guarded().stream()
        .filter(route -> isApi(route) && route.method().name().equals("GET"))
        .map(route -> call(acme, route).body())
        .toList();
  }

  private List<Route> guarded() {
    return server.routes().stream().filter(route -> !OPEN.contains(nameOf(route))).toList();
  }

  /** With a request that the owner of the sample part could make. */
  static Caller.Answer call(Caller caller, Route route) {
    String path =
        StringSubstitutor.replace(
            route.path(),
            Map.of(
                "benchmark", "shop", "run", "r1", "part", "p1", "folder", "logs", "file", "a.html"),
            "{",
            "}");
    String body =
        switch (route.path().replaceFirst(".*/", "")) {
          case "{part}" -> Samples.OPENING;
          case "progress" -> "{}";
          case "records" -> Samples.records(0, 2);
          case "reports" -> Samples.reports("results.json");
          case "{file}" -> "<script>alert(1)</script>";
          default -> "";
        };
    return route.method().name().equals("GET")
        ? caller.get(path + "?a=r1&b=r1")
        : caller.send(route.method().name(), path + "?from=0", body);
  }

  private static boolean isApi(Route route) {
    return route.path().startsWith("/api/");
  }

  private static String nameOf(Route route) {
    return route.method().name() + " " + route.path();
  }
}
