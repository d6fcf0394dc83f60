package io.github.benchsuite.calibration.scaling;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.JsonParser;
import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.ScalingGate;
import io.github.benchsuite.Suite;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.commonmark.parser.Parser;

/** Functions that are linear, or n log n. */
public final class Clean implements Suite {
  private static final Pattern WORD = Pattern.compile("w\\d+");

  static Map<String, ScalingGate<?>> gates() {
    ObjectMapper jackson = new ObjectMapper();
    Parser commonmark = Parser.builder().build();
    Set<String> seen = new HashSet<>();
    Map<String, ScalingGate<?>> gates = new LinkedHashMap<>();
    gates.put("jackson", ScalingGate.<String>of(Inputs::json, jackson::readTree));
    gates.put("gson", ScalingGate.<String>of(Inputs::json, JsonParser::parseString));
    gates.put("commonmark", ScalingGate.of(Inputs::markdown, commonmark::parse));
    gates.put("escapeHtml", ScalingGate.of(Inputs::json, StringEscapeUtils::escapeHtml4));
    gates.put("split", ScalingGate.of(Inputs::line, line -> line.split(",", -1)));
    gates.put("regex", ScalingGate.of(Inputs::line, line -> WORD.matcher(line).results().count()));
    gates.put(
        "join",
        ScalingGate.of(Inputs::words, words -> String.join("", words)).firesOn(Quadratic::joined));
    gates.put("hashSet", ScalingGate.<List<String>>of(Inputs::words, HashSet::new));
    gates.put("treeSet", ScalingGate.<List<String>>of(Inputs::words, TreeSet::new));
    gates.put("sort", ScalingGate.of(Inputs::numbers, Clean::sorted));
    gates.put("seenBefore", ScalingGate.of(Inputs::line, seen::add).beforePass(seen::clear));
    gates.put(
        "pool", ScalingGate.of(Inputs::words, words -> Pool.call(() -> new TreeSet<>(words))));
    return gates;
  }

  @Override
  public void register(Benchmarks b) {
    gates().forEach(b::gate);
  }

  private static int[] sorted(int[] numbers) {
    Arrays.sort(numbers);
    return numbers;
  }
}
