# Tests a family of Temper libraries, and publishes it to six registries. Start it by hand for each release.
#
# Variables to set:  TEMPEST_REPOSITORY and TEMPEST_REF, the Tempest to build with; NUGET_SOURCE
# Secrets to set:    CARGO_REGISTRY_TOKEN, CENTRAL_USERNAME, CENTRAL_TOKEN, GPG_KEY, GPG_PASSPHRASE, LUAROCKS_KEY,
#                    NUGET_API_KEY, PYPI_TOKEN
# npm takes no token here: make this workflow each package's trusted publisher.
name: Publish

on:
  workflow_dispatch:
    inputs:
      folders:
        description: >-
          The folders to publish, each after those that it imports. Start with `temper-core std` the first time, and
          after a change of Tempest's version.
        required: true

permissions:
  contents: read

env:
  FOLDERS: ${{ inputs.folders }}

jobs:
  translate:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
        with:
          path: libraries
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.TEMPEST_REPOSITORY }}
          ref: ${{ vars.TEMPEST_REF }}
          path: tempest
      - run: tempest/tools/demo
      - run: tempest/build/tools/tempest test -w libraries
      - run: tempest/build/tools/tempest build -w libraries -o packages
      # An artifact would follow the links among the JavaScript packages.
      - run: tar -cf packages.tar packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages.tar

  publish:
    needs: translate
    runs-on: ubuntu-latest
    permissions:
      contents: write # For the tags from which LuaRocks fetches.
      id-token: write # For npm.
    strategy:
      fail-fast: false
      matrix:
        target: [csharp, java, js, lua, py, rust]
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: tar -xf packages.tar --strip-components=2 "packages/$TARGET"

      - if: matrix.target == 'csharp'
        env:
          NUGET_SOURCE: ${{ vars.NUGET_SOURCE }}
          NUGET_API_KEY: ${{ secrets.NUGET_API_KEY }}
        run: |
          for folder in $FOLDERS; do
            if [ "$folder" = temper-core ]; then project=$folder; else project=$folder/src; fi
            dotnet pack "$project" --output packed
          done
          dotnet nuget push "packed/*.nupkg" --source "$NUGET_SOURCE" --api-key "$NUGET_API_KEY"

      - if: matrix.target == 'java'
        uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
          server-id: central
          server-username: CENTRAL_USERNAME
          server-password: CENTRAL_TOKEN
          gpg-private-key: ${{ secrets.GPG_KEY }}
      - if: matrix.target == 'java'
        env:
          CENTRAL_USERNAME: ${{ secrets.CENTRAL_USERNAME }}
          CENTRAL_TOKEN: ${{ secrets.CENTRAL_TOKEN }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
        run: for folder in $FOLDERS; do mvn --batch-mode -f "$folder" -P release,central deploy; done

      - if: matrix.target == 'js'
        uses: actions/setup-node@v4
        with:
          node-version: "24"
      - if: matrix.target == 'js'
        run: for folder in $FOLDERS; do npm publish --access public --tag latest "./$folder"; done

      - if: matrix.target == 'lua'
        env:
          LUAROCKS_KEY: ${{ secrets.LUAROCKS_KEY }}
          GH_TOKEN: ${{ github.token }}
        run: |
          sudo apt-get update
          sudo apt-get install --yes luarocks lua-dkjson
          gh auth setup-git
          git config --global user.name "$GITHUB_ACTOR"
          git config --global user.email ""
          for folder in $FOLDERS; do
            pushd "$folder"
            rock=$(basename ./*.rockspec .rockspec)
            git init
            git add .
            git commit --message "$rock"
            git push "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "HEAD:refs/tags/rock/$rock"
            luarocks upload "$rock.rockspec" --api-key="$LUAROCKS_KEY"
            popd
          done

      - if: matrix.target == 'py'
        env:
          TWINE_USERNAME: __token__
          TWINE_PASSWORD: ${{ secrets.PYPI_TOKEN }}
        run: |
          for folder in $FOLDERS; do
            if [ "$folder" = std ]; then folder=temper-std; fi
            pipx run build --outdir dist "$folder"
          done
          pipx run twine check --strict dist/*
          pipx run twine upload dist/*

      - if: matrix.target == 'rust'
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}
        run: for folder in $FOLDERS; do cargo publish --manifest-path "$folder/Cargo.toml"; done
