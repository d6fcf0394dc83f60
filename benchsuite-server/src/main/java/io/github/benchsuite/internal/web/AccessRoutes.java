package io.github.benchsuite.internal.web;

import io.github.benchsuite.internal.dashboard.Links;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.DeviceFlow;
import io.github.benchsuite.internal.protocol.Identity;
import io.github.benchsuite.internal.store.Credential;
import io.github.benchsuite.internal.team.DeviceLogins;
import io.github.benchsuite.internal.team.Keyring;
import io.github.benchsuite.internal.team.Refusal;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The ways in and out: the dashboard's session, and a login for the command line. */
record AccessRoutes(Keyring keyring, Guard guard) {
  /** A browser takes a second slash, or a backslash, for the start of another host. */
  private static final Pattern OWN_PATH = Pattern.compile("/(?!/)[\\w.~/?&=%+-]*");

  List<Route> all() {
    return List.of(
        Route.get(
            Links.SIGN_IN,
            Route.Need.NOTHING,
            call ->
                call.show(call.accessPages().signIn(ownPath(call, call.query("next")), List.of()))),
        // Only a wrong key is counted, so that nobody can lock others out from behind one proxy.
        Route.post(Links.SIGN_IN, Route.Need.NOTHING, this::signIn),
        Route.post(Links.SIGN_OUT, Route.Need.SESSION, this::signOut),
        Route.get(
            Links.DEVICE,
            Route.Need.SESSION,
            call ->
                call.show(
                    call.accessPages()
                        .device(call.caller().identity(), call.query("user_code"), List.of()))),
        Route.post(Links.DEVICE, Route.Need.SESSION, this::decide),
        Route.json(
            HandlerType.POST,
            DeviceFlow.START,
            Route.Need.THROTTLED,
            call -> new DeviceLogins(keyring).start(call.origin() + call.links().device())),
        Route.json(HandlerType.POST, DeviceFlow.TOKEN, Route.Need.THROTTLED, this::token),
        Route.json(
            HandlerType.GET,
            Address.API + "/me",
            Route.Need.READ,
            call -> call.caller().identity()),
        Route.json(HandlerType.DELETE, Address.API + "/me", Route.Need.READ, this::endLogin));
  }

  private void signIn(Call call) {
    UnaryOperator<String> form = call.form();
    String next = ownPath(call, form.apply("next"));
    Optional<Credential> key =
        keyring.identify(form.apply("key")).filter(found -> found.kind() == Credential.Kind.KEY);
    if (key.isPresent()) {
      setCookie(call, keyring.startSession(key.get()), Keyring.SESSION);
      call.redirect(next);
    } else {
      guard.slowDown(call.http());
      call.http().status(HttpStatus.UNAUTHORIZED);
      call.show(
          call.accessPages()
              .signIn(next, List.of("That is no key of this server, or it was revoked.")));
    }
  }

  private void signOut(Call call) {
    keyring.revoke(call.caller().id());
    setCookie(call, "", Duration.ZERO);
    call.redirect(call.links().signIn());
  }

  private void decide(Call call) {
    guard.slowDown(call.caller(), call.http());
    UnaryOperator<String> form = call.form();
    boolean approved = form.apply("decision").equals("approve");
    Identity user = call.caller().identity();
    if (new DeviceLogins(keyring).decide(form.apply("user_code"), call.caller(), approved)) {
      call.show(call.accessPages().decided(user, approved));
    } else {
      call.http().status(HttpStatus.BAD_REQUEST);
      call.show(
          call.accessPages()
              .device(
                  user,
                  form.apply("user_code"),
                  List.of("No login is waiting with that code. It may have expired.")));
    }
  }

  private DeviceFlow.Granted token(Call call) {
    UnaryOperator<String> form = call.form();
    if (!form.apply("grant_type").equals(DeviceFlow.GRANT_TYPE)) {
      throw new Refusal(
          400, "unsupported_grant_type", "The only grant_type is " + DeviceFlow.GRANT_TYPE + ".");
    }
    return new DeviceLogins(keyring).poll(form.apply("device_code"));
  }

  private Identity endLogin(Call call) {
    if (call.caller().kind() != Credential.Kind.LOGIN) {
      throw Refusal.invalid("Only a login can end itself. A key is revoked with admin revoke-key.");
    }
    return keyring.revoke(call.caller().id()).identity();
  }

  /** Lax, so that a link from a CI log finds its reader signed in. */
  private static void setCookie(Call call, String value, Duration age) {
    call.http()
        .cookie(
            new Cookie(
                Guard.COOKIE,
                value,
                call.links().home(),
                (int) age.toSeconds(),
                call.isSecure(),
                true,
                null,
                SameSite.LAX));
  }

  private static String ownPath(Call call, String wanted) {
    String home = call.links().home();
    return wanted.startsWith(home) && OWN_PATH.matcher(wanted).matches() ? wanted : home;
  }
}
