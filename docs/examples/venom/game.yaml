extends: default
pluginDirs: [.]
plugins: {venom: true}
