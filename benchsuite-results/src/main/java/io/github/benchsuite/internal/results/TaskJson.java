package io.github.benchsuite.internal.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import io.github.benchsuite.internal.task.Attempt;
import io.github.benchsuite.internal.task.Ending;
import io.github.benchsuite.internal.task.Value;
import io.github.benchsuite.internal.task.Values;
import io.github.benchsuite.internal.workload.Client;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Teaches Jackson the runtime's task types, which can have no annotations of their own. */
@SuppressWarnings("UnusedMethod") // Jackson reads the annotations of the mix-ins.
final class TaskJson {
  private interface OfStep {
    @JsonUnwrapped
    Ending ending();
  }

  private interface OfTask extends OfStep {
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    Map<String, Value> extracted();
  }

  private TaskJson() {}

  static SimpleModule module() {
    return new SimpleModule("tasks")
        .addSerializer(Client.class, ToStringSerializer.instance)
        .addDeserializer(Client.class, new FromText<>(Client::parse))
        .addSerializer(Instant.class, ToStringSerializer.instance)
        .addDeserializer(Instant.class, new FromText<>(Instant::parse))
        .setMixInAnnotation(Attempt.class, OfTask.class)
        .setMixInAnnotation(Attempt.Step.class, OfStep.class)
        .addSerializer(Value.class, new Writer())
        .addDeserializer(Value.class, new Reader());
  }

  private static final class FromText<T> extends JsonDeserializer<T> {
    private final Function<String, T> parser;

    FromText(Function<String, T> parser) {
      this.parser = parser;
    }

    @Override
    public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return parser.apply(context.readValue(in, String.class));
    }
  }

  private static final class Writer extends JsonSerializer<Value> {
    @Override
    public void serialize(Value value, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      provider.defaultSerializeValue(Values.toPlain(value), out);
    }
  }

  private static final class Reader extends JsonDeserializer<Value> {
    @Override
    public Value deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return Values.of(context.readValue(in, Object.class));
    }

    @Override
    public Value getNullValue(DeserializationContext context) {
      return new Value.Nothing();
    }

    @Override
    public @Nullable Value getAbsentValue(DeserializationContext context) {
      return null;
    }
  }
}
