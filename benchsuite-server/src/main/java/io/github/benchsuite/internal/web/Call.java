package io.github.benchsuite.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.benchsuite.internal.dashboard.AccessPages;
import io.github.benchsuite.internal.dashboard.Links;
import io.github.benchsuite.internal.message.Literals;
import io.github.benchsuite.internal.page.Page;
import io.github.benchsuite.internal.protocol.Address;
import io.github.benchsuite.internal.protocol.Limits;
import io.github.benchsuite.internal.results.Json;
import io.github.benchsuite.internal.store.Credential;
import io.github.benchsuite.internal.team.Paging;
import io.github.benchsuite.internal.team.Refusal;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jetty.util.UrlEncoded;

/** One request. Whatever it holds is checked as it is read. */
public final class Call {
  static final int SMALL_BODY_BYTES = 1 << 20;
  private static final int FORM_BYTES = 4 << 10;
  private static final int USUAL_PAGE = 50;

  private final Context http;
  private final Optional<Credential> caller;

  Call(Context http, Optional<Credential> caller) {
    this.http = http;
    this.caller = caller;
  }

  Context http() {
    return http;
  }

  Credential caller() {
    return caller.orElseThrow();
  }

  /** A part of the path that names a benchmark, a run or a part. */
  String name(String parameter) {
    String name = http.pathParam(parameter);
    if (!Address.isName(name)) {
      throw Refusal.invalid(
          "The name of a "
              + parameter
              + " has up to 200 of A-Z, a-z, 0-9, _, . and -, and does not start with a dot or a hyphen.");
    }
    return name;
  }

  String artifact() {
    String name = http.pathParam("folder") + "/" + http.pathParam("file");
    if (!Address.isArtifact(name)) {
      throw Refusal.invalid(
          "An artifact is named like logs/sort.log: a folder, and up to 250 of A-Z, a-z, 0-9 and _.-@=, with no dot first.");
    }
    return name;
  }

  /** Returns a parameter of the query, or empty text if it is absent. */
  String query(String parameter) {
    String value = requireNonNullElse(http.queryParam(parameter), "");
    if (value.chars().anyMatch(Character::isISOControl)) {
      throw Refusal.invalid(parameter + " has a control character in it.");
    }
    return value.strip();
  }

  Optional<Long> number(String parameter, long least, long most) {
    try {
      return Optional.of(query(parameter))
          .filter(text -> !text.isEmpty())
          .map(text -> Literals.whole(text, least, most));
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid(
          parameter + " cannot be \"" + query(parameter) + "\". " + e.getMessage());
    }
  }

  Paging paging() {
    return new Paging(
        query("after"), number("limit", 1, Limits.PAGE).map(Long::intValue).orElse(USUAL_PAGE));
  }

  /** A length that is announced is refused before any of the body is read. */
  byte[] bytes(int most) {
    try {
      if (http.req().getContentLengthLong() <= most) {
        byte[] body = http.bodyInputStream().readNBytes(most + 1);
        if (body.length <= most) {
          return body;
        }
      }
    } catch (IOException e) {
      throw Refusal.invalid("The body broke off. Send it again.");
    }
    throw new Refusal(
        413,
        "too_large",
        "The body is over the limit of "
            + FileUtils.byteCountToDisplaySize(most).replace("B", "iB")
            + " for this route.");
  }

  String text(int mostBytes) {
    return new String(bytes(mostBytes), UTF_8).replaceFirst("^\\uFEFF", "");
  }

  /** The body's fields, of which an absent one is empty text. */
  UnaryOperator<String> form() {
    Map<String, String> fields = new HashMap<>();
    String body = text(FORM_BYTES);
    try {
      UrlEncoded.decodeTo(body, fields::put, UTF_8);
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid("The body is no URL-encoded form.");
    }
    return name -> fields.getOrDefault(name, "").strip();
  }

  /** The server as the caller knows it, which may be through a proxy. */
  String origin() {
    return (isSecure() ? "https" : "http") + "://" + host();
  }

  Links links() {
    return new Links(http.contextPath());
  }

  AccessPages accessPages() {
    return new AccessPages(links());
  }

  boolean isSecure() {
    return "https".equalsIgnoreCase(forwarded("Proto"));
  }

  String host() {
    return forwarded("Host").isEmpty() ? requireNonNullElse(http.host(), "") : forwarded("Host");
  }

  void json(Object body) {
    http.contentType("application/json").result(Json.inOneLine(body).getBytes(UTF_8));
  }

  void show(Page page) {
    http.contentType("text/html; charset=utf-8").result(page.html().getBytes(UTF_8));
  }

  /** Whatever it holds, a browser saves it and runs nothing of it. */
  void download(String fileName, byte[] content) {
    http.contentType("application/octet-stream")
        .header("Content-Disposition", "attachment; filename=\"" + fileName + "\"")
        .header("Content-Security-Policy", "default-src 'none'; sandbox")
        .result(content);
  }

  void redirect(String path) {
    http.status(HttpStatus.SEE_OTHER).header("Location", path);
  }

  private String forwarded(String fact) {
    return StringUtils.substringBefore(
            requireNonNullElse(http.header("X-Forwarded-" + fact), ""), ',')
        .strip();
  }
}
