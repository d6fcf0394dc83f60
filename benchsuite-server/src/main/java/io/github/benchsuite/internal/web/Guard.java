package io.github.benchsuite.internal.web;

import io.github.benchsuite.internal.store.Credential;
import io.github.benchsuite.internal.team.Keyring;
import io.github.benchsuite.internal.team.Refusal;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides whether a request may reach its route, before any of its body is read. */
final class Guard {
  static final String COOKIE = "benchsuite_session";

  private static final int CODES_PER_MINUTE = 300;
  private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");

  private final Keyring keyring;
  private final Throttle callers;

  // Many callers may share an address. So a revoked key that a job keeps trying must hold up
  // neither those who have a valid one, nor those who sign in.
  private final AddressThrottle strangers = new AddressThrottle("without a valid key");
  private final AddressThrottle signIns = new AddressThrottle("for signing in");
  private final Throttle codes = new Throttle(CODES_PER_MINUTE, "for entering codes");

  Guard(Keyring keyring, int perMinute) {
    this.keyring = keyring;
    this.callers = new Throttle(perMinute, "for one key");
  }

  /** Returns the caller, if the route has one. */
  Optional<Credential> admit(Route route, Context http) {
    if (!route.method().equals(HandlerType.GET)) {
      refuseOtherSites(new Call(http, Optional.empty()));
    }
    if (route.need() == Route.Need.NOTHING) {
      return Optional.empty();
    }
    if (route.need() == Route.Need.THROTTLED) {
      slowDown(http);
      return Optional.empty();
    }
    Optional<Credential> caller = callerOf(route, http);
    if (caller.isEmpty()) {
      strangers.admit(http);
      http.header("WWW-Authenticate", "Bearer");
      throw new Refusal(
          401,
          "invalid_token",
          http.header("Authorization") == null
              ? "Send a key, as Authorization: Bearer KEY."
              : "It is unknown here, or was revoked. Get a new one.");
    }
    callers.admit(caller.get().id(), http);
    if (route.need() == Route.Need.WRITE && caller.get().readOnly()) {
      throw new Refusal(403, "insufficient_scope", "It is read-only. Use a key that may write.");
    }
    return caller;
  }

  /** Counts a code that a signed-in reader has entered, which may be a guess. */
  void slowDown(Credential reader, Context http) {
    codes.admit(reader.keyId(), http);
  }

  /** Counts a stranger's request that may be a guess. */
  void slowDown(Context http) {
    signIns.admit(http);
  }

  private Optional<Credential> callerOf(Route route, Context http) {
    String header = http.header("Authorization");
    if (header != null && route.need() != Route.Need.SESSION) {
      Matcher bearer = BEARER.matcher(header);
      return bearer.matches()
          ? keyring
              .identify(bearer.group(1))
              .filter(found -> found.kind() != Credential.Kind.SESSION)
          : Optional.empty();
    }
    return Optional.ofNullable(http.cookie(COOKIE))
        .filter(any -> route.need() == Route.Need.SESSION || route.method().equals(HandlerType.GET))
        .flatMap(keyring::identify)
        .filter(found -> found.kind() == Credential.Kind.SESSION);
  }

  /**
   * A browser says where a form came from: in the first header over TLS, and in the second always.
   */
  private static void refuseOtherSites(Call call) {
    String site = call.http().header("Sec-Fetch-Site");
    String origin = call.http().header("Origin");
    boolean ours =
        site != null
            ? site.equals("same-origin") || site.equals("none")
            : origin == null || origin.endsWith("://" + call.host());
    if (!ours) {
      throw new Refusal(
          403,
          "cross_site",
          "This request came from another site. Open the dashboard, and do it there.");
    }
  }
}
