package playfield.documents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectFileTest {
    private static final Path FOLDER = Path.of("project").toAbsolutePath();

    private static String edited(String text, Function<ProjectFile, List<TextEdit>> edits) {
        return Edits.applied(text, edits.apply(new ProjectFile(FOLDER.resolve("main.ngp"), text)));
    }

    @Test
    void aModuleIsAddedInTheLayoutThatTheListHas() {
        Function<ProjectFile, List<TextEdit>> add = file -> file.add(FOLDER.resolve("gfx/b.asm"));
        assertThat(edited("modules { \"a.asm\" }\n", add)).isEqualTo("modules { \"a.asm\" \"gfx/b.asm\" }\n");
        assertThat(edited("MODULES {\n\t\"a.asm\" ; }\n}\n", add))
                .isEqualTo("MODULES {\n\t\"a.asm\" ; }\n\t\"gfx/b.asm\"\n}\n");
        assertThat(edited("container raw", add)).isEqualTo("container raw\nmodules { \"gfx/b.asm\" }\n");
        assertThat(edited("modules { \"./gfx/b.asm\" }", add)).isEqualTo("modules { \"./gfx/b.asm\" }");
    }

    @Test
    void renamingAFolderFollowsItsModulesAndIncludesAndNothingElse() {
        String text = "; \"gfx/a.asm\"\ninclude \"gfx/x.ngp\"\nmodules { \"gfx/a.asm\" as art \"gfx2/b.asm\" }";
        assertThat(edited(text, file -> file.rename(FOLDER.resolve("gfx"), FOLDER.resolve("art"), name -> true)))
                .isEqualTo("; \"gfx/a.asm\"\ninclude \"art/x.ngp\"\nmodules { \"art/a.asm\" as art \"gfx2/b.asm\" }");
    }

    @Test
    void aRenamedModuleKeepsANameThatIsInUse() {
        Function<ProjectFile, List<TextEdit>> rename =
                file -> file.rename(FOLDER.resolve("a.asm"), FOLDER.resolve("b.asm"), file::mentions);
        for (String use : List.of("resident { a }", "phase p { needs x, a }", "transform zx0 { a.tiles }")) {
            assertThat(edited("modules { \"a.asm\" }\n" + use, rename)).isEqualTo("modules { \"b.asm\" as a }\n" + use);
            assertThat(edited("modules { \"a.asm\" as x }\n" + use, rename)).startsWith("modules { \"b.asm\" as x }");
        }
        assertThat(edited("modules { \"a.asm\" } ; a", rename)).isEqualTo("modules { \"b.asm\" } ; a");
    }

    @Test
    void aRemovedModuleTakesItsAliasAndItsLine() {
        Function<ProjectFile, List<TextEdit>> remove = file -> file.remove(FOLDER.resolve("a.asm"));
        assertThat(edited("modules {\n  \"a.asm\" as first\n  \"b.asm\"\n}", remove))
                .isEqualTo("modules {\n  \"b.asm\"\n}");
        assertThat(edited("modules { \"a.asm\" \"b.asm\" }", remove)).isEqualTo("modules { \"b.asm\" }");
    }

    @Test
    void aModuleBelongsToTheNearestProjectThatListsIt(@TempDir Path folder) throws IOException {
        Path main = Files.writeString(folder.resolve("game.ngp"), "modules { \"src/a.asm\" }");
        assertThat(ProjectFile.owning(folder.resolve("src/a.asm"))).contains(main);
        assertThat(ProjectFile.owning(folder.resolve("src/b.asm"))).isEmpty();
    }
}
