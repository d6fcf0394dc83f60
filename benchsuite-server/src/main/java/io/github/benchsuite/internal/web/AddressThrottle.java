package io.github.benchsuite.internal.web;

import io.javalin.http.Context;
import java.util.Collections;
import org.apache.commons.lang3.StringUtils;

/**
 * Limits callers that have no key by their address. Behind a proxy that is the one which the proxy
 * reports. Anybody can claim to be a proxy, so all that one peer reports has a limit too.
 */
final class AddressThrottle {
  private static final int PER_MINUTE = 300;
  private static final int PER_MINUTE_AND_PEER = 3_000;

  private final Throttle callers;
  private final Throttle peers;

  /** The text completes "N requests a minute". */
  AddressThrottle(String counted) {
    callers = new Throttle(PER_MINUTE, counted);
    peers = new Throttle(PER_MINUTE_AND_PEER, counted + " through one proxy");
  }

  void admit(Context http) {
    String peer = http.req().getRemoteAddr();
    // A proxy appends the address that it sees to whatever the caller sent.
    String chain = String.join(",", Collections.list(http.req().getHeaders("X-Forwarded-For")));
    String reported = chain.substring(chain.lastIndexOf(',') + 1).strip();
    callers.admit(peer + " " + StringUtils.left(reported, 64), http);
    peers.admit(peer, http);
  }
}
