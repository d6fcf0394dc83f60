package io.github.benchsuite.internal.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.benchsuite.internal.message.Passwords;
import java.util.Map;
import java.util.stream.IntStream;

/** Keeps the fields that only a later release knows, which reading JSON as a record would drop. */
public final class UnknownFields {
  private UnknownFields() {}

  /**
   * Writes a value in one line, with the fields that its type lacks from the JSON that it was read
   * from. A key that lost a password when it was read is not put back.
   */
  public static String write(Object value, String source) {
    JsonNode known = Json.read(Json.inOneLine(value), JsonNode.class);
    addMissing(known, Json.read(source, JsonNode.class));
    return known.toString();
  }

  private static void addMissing(JsonNode known, JsonNode source) {
    if (known instanceof ObjectNode fields) {
      for (Map.Entry<String, JsonNode> field : source.properties()) {
        String key = fields.has(field.getKey()) ? field.getKey() : Passwords.hide(field.getKey());
        if (fields.has(key)) {
          addMissing(fields.get(key), field.getValue());
        } else if (!field.getValue().isNull()) {
          fields.set(key, field.getValue());
        }
      }
    } else if (known.isArray() && source.isArray() && known.size() == source.size()) {
      IntStream.range(0, known.size()).forEach(i -> addMissing(known.get(i), source.get(i)));
    }
  }
}
