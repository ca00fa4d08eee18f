defaults: { type: connection, folder: Light-Hearted Modern, img: systems/small-fortune/assets/icons/connection.svg }
documents:
  - key: night-desk-editor
    name: Night-Desk Editor
    system:
      description: |-
        <p>Opens the archive at any hour, and will print whatever you let slip.</p>
  - key: struck-off-surgeon
    name: Struck-Off Surgeon
    system:
      description: |-
        <p>No forms and no questions. Now and then you are asked to hold something, or someone.</p>
  - key: your-handler
    name: Your Handler
    system:
      description: |-
        <p>Papers, tickets and a way out. You have never been told the whole of a plan.</p>
  - key: the-neighbourhood-chat
    name: The Neighbourhood Chat
    system:
      description: |-
        <p>Two hundred people who notice every strange car. They notice yours too.</p>
