# Forge with Pango, on any system. In this folder: conda env create -f environment.yml
name: forge
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python >=3.11,<3.14
  - pango
  - harfbuzz
  - glib
  - fontconfig
  - cffi  # conda's own build looks for libraries in the environment
  - pip
  - pip:
      - .
