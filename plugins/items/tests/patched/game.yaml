extends: default
content: [content]
