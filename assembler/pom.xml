<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>playfield</groupId>
    <artifactId>playfield</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>assembler</artifactId>
  <description>Source text in, a Build out</description>

  <properties>
    <graal.version>25.0.3</graal.version>
  </properties>

  <!-- Both are loaded only by a build that needs them: one with a script, or one that first fit cannot place. -->
  <dependencies>
    <dependency>
      <groupId>org.graalvm.polyglot</groupId>
      <artifactId>polyglot</artifactId>
      <version>${graal.version}</version>
    </dependency>
    <dependency>
      <groupId>org.graalvm.js</groupId>
      <artifactId>js-language</artifactId>
      <version>${graal.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.choco-solver</groupId>
      <artifactId>choco-solver</artifactId>
      <version>4.10.18</version>
      <exclusions>
        <!-- It only measures a model's memory, and asks for an open range of versions of a logger. -->
        <exclusion>
          <groupId>org.ehcache</groupId>
          <artifactId>sizeof</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
