package io.github.benchsuite.internal.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.benchsuite.internal.results.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;

/** Makes single requests with some headers, and takes whatever comes back. */
public record Caller(URI server, Map<String, String> headers) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public record Answer(int status, String body, HttpHeaders headers) {
    public JsonNode json() {
      return Json.read(body, JsonNode.class);
    }

    public String header(String name) {
      return headers.firstValue(name).orElse("");
    }
  }

  public static Caller at(URI server) {
    return new Caller(server, Map.of());
  }

  public Caller with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Caller(server, more);
  }

  public Caller withKey(String key) {
    return with("Authorization", "Bearer " + key);
  }

  /** As a browser, after the form. */
  public Caller signedIn(String key) {
    return with(
        "Cookie", send("POST", "/sign-in", "key=" + key).header("Set-Cookie").split(";", 2)[0]);
  }

  public Answer get(String path) {
    return send("GET", path, HttpRequest.BodyPublishers.noBody());
  }

  public Answer send(String method, String path, String body) {
    return send(method, path, HttpRequest.BodyPublishers.ofString(body));
  }

  public Answer send(String method, String path, HttpRequest.BodyPublisher body) {
    HttpRequest.Builder request = HttpRequest.newBuilder(server.resolve(path)).method(method, body);
    headers.forEach(request::header);
    HttpResponse<String> response =
        HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    return new Answer(response.statusCode(), response.body(), response.headers());
  }
}
