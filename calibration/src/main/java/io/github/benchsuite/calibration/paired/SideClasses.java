package io.github.benchsuite.calibration.paired;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes the classes in which the two sides of a comparison differ. */
final class SideClasses {

  private SideClasses() {}

  /** Fills a folder that is to stand first on a side's classpath, and returns it. */
  static Path write(Path folder, Work work, Edit edit, int percent) throws IOException {
    rewrite(folder, work.hotClass, work.hotMethod, edit::applyTo);
    rewrite(
        folder,
        Plant.class.getName(),
        "percent",
        (owner, method) -> {
          method.instructions.clear();
          method.visitLdcInsn(percent);
          method.visitInsn(Opcodes.IRETURN);
        });
    return folder;
  }

  private static void rewrite(
      Path folder, String className, String methodName, BiConsumer<ClassNode, MethodNode> change)
      throws IOException {
    ClassNode owner = new ClassNode();
    new ClassReader(className).accept(owner, ClassReader.SKIP_FRAMES);
    List<MethodNode> overloads =
        owner.methods.stream().filter(method -> method.name.equals(methodName)).toList();
    if (overloads.isEmpty()) {
      throw new IllegalArgumentException(className + " has no method " + methodName);
    }
    overloads.forEach(method -> change.accept(owner, method));

    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    owner.accept(writer);
    Path file = folder.resolve(owner.name + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, writer.toByteArray());
  }
}
