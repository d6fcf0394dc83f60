package io.github.benchsuite.internal.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.gate.GateFailure;
import io.github.benchsuite.internal.gate.Shape;
import java.util.ArrayList;
import java.util.List;

/** Cuts out of a shape all that its fault does not need, from whole parts down to characters. */
final class Shrinker {
  /** Tries a simpler shape. */
  interface Trial {
    boolean showsTheFault(Shape shape) throws GateFailure;
  }

  private final Trial trial;
  private List<Shape.Part> parts;

  private Shrinker(Shape shape, Trial trial) {
    this.trial = trial;
    this.parts = shape.parts();
  }

  static Shape shrink(Shape shape, Trial trial) throws GateFailure {
    Shrinker shrinker = new Shrinker(shape, trial);
    for (int index = 0; index < shape.parts().size(); index++) {
      shrinker.simplify(index);
    }
    // The last parts go first, since an earlier one is often needed only to get to them.
    for (int index = shape.parts().size() - 1; index >= 0; index--) {
      shrinker.shorten(index);
    }
    return new Shape(shrinker.parts);
  }

  /** Tries a part less often: not at all, once, or without its numbers. */
  private void simplify(int index) throws GateFailure {
    String text = parts.get(index).text();
    for (Shape.Part simpler :
        List.of(Shape.Part.once(""), Shape.Part.once(text), Shape.Part.repeated(text))) {
      if (simpler.equals(parts.get(index)) || tryWith(index, simpler)) {
        return;
      }
    }
  }

  private void shorten(int index) throws GateFailure {
    for (int cut = Integer.highestOneBit(parts.get(index).text().length()); cut > 0; cut /= 2) {
      for (int from = 0; from < parts.get(index).text().length(); ) {
        Shape.Part part = parts.get(index);
        String rest = new StringBuilder(part.text()).delete(from, from + cut).toString();
        // Half of a surrogate pair could not be stored.
        boolean isText = !rest.isEmpty() && UTF_8.newEncoder().canEncode(rest);
        if (!isText || !tryWith(index, new Shape.Part(part.times(), rest))) {
          from += cut;
        }
      }
    }
  }

  private boolean tryWith(int index, Shape.Part part) throws GateFailure {
    List<Shape.Part> changed = new ArrayList<>(parts);
    changed.set(index, part);
    Shape shape = new Shape(changed);
    boolean kept = shape.lengthPerRepeat() > 0 && trial.showsTheFault(shape);
    parts = kept ? changed : parts;
    return kept;
  }
}
