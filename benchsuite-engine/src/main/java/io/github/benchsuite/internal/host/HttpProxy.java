package io.github.benchsuite.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Base64;
import java.util.Optional;
import java.util.stream.Stream;

/** An HTTP proxy on the way to the server. Maven's settings or the JVM's properties name it. */
public record HttpProxy(InetSocketAddress address, Optional<String> user, String password) {
  private static final String REFUSED_IN_TUNNELS = "jdk.http.auth.tunneling.disabledSchemes";

  /**
   * Returns the proxy that the JVM's properties, such as {@code https.proxyHost}, give a server.
   */
  public static Optional<HttpProxy> ofJvm(URI server) {
    return Stream.ofNullable(ProxySelector.getDefault())
        .flatMap(selector -> selector.select(server).stream())
        .filter(proxy -> proxy.type() == Proxy.Type.HTTP)
        .findFirst()
        .map(
            proxy ->
                new HttpProxy(
                    (InetSocketAddress) proxy.address(),
                    Optional.ofNullable(System.getProperty(server.getScheme() + ".proxyUser")),
                    System.getProperty(server.getScheme() + ".proxyPassword", "")));
  }

  /** Returns the selector that sends a client's requests here. */
  public ProxySelector selector() {
    // The JDK drops Basic credentials from a CONNECT, unless this is set before its first request.
    if (user.isPresent() && System.getProperty(REFUSED_IN_TUNNELS) == null) {
      System.setProperty(REFUSED_IN_TUNNELS, "");
    }
    return ProxySelector.of(address);
  }

  /** Adds the credentials. An Authenticator would make the JDK drop the header with the key. */
  public void authorize(HttpRequest.Builder request) {
    user.map(name -> Base64.getEncoder().encodeToString((name + ":" + password).getBytes(UTF_8)))
        .ifPresent(encoded -> request.header("Proxy-Authorization", "Basic " + encoded));
  }

  @Override
  public String toString() {
    return "the proxy " + address.getHostString() + ":" + address.getPort();
  }
}
