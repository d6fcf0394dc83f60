package io.github.benchsuite.internal.web;

import io.javalin.http.HandlerType;
import java.util.function.Consumer;
import java.util.function.Function;

/** One method on one path. */
public record Route(HandlerType method, String path, Need need, Consumer<Call> handler) {
  /** What a caller must have. */
  public enum Need {
    /** Not even a place in the rate limit, so that a load balancer always gets its answer. */
    NOTHING,
    /** Nothing but such a place, which goes by the caller's address. */
    THROTTLED,
    /** A key or a login. For a GET, the dashboard's session will do. */
    READ,
    WRITE,
    SESSION
  }

  static Route get(String path, Need need, Consumer<Call> handler) {
    return new Route(HandlerType.GET, path, need, handler);
  }

  static Route post(String path, Need need, Consumer<Call> handler) {
    return new Route(HandlerType.POST, path, need, handler);
  }

  /** One of the API's, which answers in JSON. */
  static Route json(HandlerType method, String path, Need need, Function<Call, Object> answer) {
    return new Route(method, path, need, call -> call.json(answer.apply(call)));
  }
}
